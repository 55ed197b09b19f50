# Combat and Commander. Each entry is a game between players A and B.
forced-block:
  A: {battlefield: [Prized Unicorn]}
  B: {battlefield: [Wishcoin Crab]}
  steps:
    - {attack: {Prized Unicorn: B}, by: A}
    - {block: {}, by: B, refused: true}
    - {block: {Wishcoin Crab: Prized Unicorn}, by: B}
    - expect: {cards: {Prized Unicorn: {blocked: true}}}
    - advance: end-combat
    - expect: {cards: {Prized Unicorn: {zone: graveyard}}}
stays-blocked:
  A: {hand: [Shock], battlefield: [Mountain, Hill Giant, Craw Wurm]}
  B: {battlefield: [Grizzly Bears]}
  steps:
    - {attack: {Hill Giant: B, Craw Wurm: B}, by: A}
    - {block: {Grizzly Bears: Hill Giant}, by: B}
    - {cast: Shock, by: A, targets: [Grizzly Bears]}
    - resolve: all
    - expect: {cards: {Hill Giant: {blocked: true}, Craw Wurm: {blocked: false}}}
exert:
  A: {battlefield: [Gust Walker]}
  steps:
    - {attack: {Gust Walker: B}, by: A, choices: [{by: A, accept: true}]}
    - resolve: all
    - expect: {cards: {Gust Walker: {power: 3}}}
enlist:
  A: {battlefield: [Benalish Faithbonder, Hill Giant, Grizzly Bears]}
  steps:
    - {attack: {Benalish Faithbonder: B}, by: A, choices: [{by: A, accept: true}, {by: A, pick: [Hill Giant]}]}
    - resolve: all
    - expect: {cards: {Benalish Faithbonder: {power: 4}}}
cost-to-attack:
  A: {battlefield: [Hill Giant, 2 Mountain]}
  B: {battlefield: [Propaganda]}
  steps:
    - {attack: {Hill Giant: B}, by: A, choices: [{by: A, accept: true, if_asked: true}]}
    - expect: {count: [{tapped: true, is: 3}]}
commander-tax:
  game: {variant: commander}
  A: {hand: [Shock], command: [{card: "Isamaru, Hound of Konda", as: dog, commander: true, casts: 1}], battlefield: [4 Plains, Mountain]}
  steps:
    - {cast: dog, by: A, pay: [2 Plains], refused: true}
    - {cast: dog, by: A, pay: [3 Plains]}
    - resolve: all
    - {cast: Shock, by: A, targets: [dog]}
    - {resolve: all, choices: [{by: A, accept: true}]}
    - expect: {cards: {dog: {zone: command, commander: true}, Shock: {commander: false}}, players: {A: {life: 40}}}
commander-damage:
  game: {variant: commander}
  A: {battlefield: [{card: "Isamaru, Hound of Konda", as: dog, commander: true}]}
  B: {commander_damage: {dog: 19}}
  steps:
    - {attack: {dog: B}, by: A}
    - advance: combat-damage
    - expect: {players: {B: {status: lost, commander_damage: {dog: 21}}}}
commander-to-hand:
  game: {variant: commander}
  A: {hand: [Unsummon], battlefield: [Island, {card: "Isamaru, Hound of Konda", as: dog, commander: true}]}
  steps:
    - {cast: Unsummon, by: A, targets: [dog]}
    - {resolve: all, choices: [{by: A, accept: false}]}
    - expect: {cards: {dog: {zone: hand}}}
commander-before-the-game:
  game: {variant: commander, step: pregame}
  A: {command: [{card: "Isamaru, Hound of Konda", as: dog, commander: true}], library: [10 Plains]}
  B: {library: [10 Island]}
  steps:
    - advance: upkeep
    - expect: {cards: {dog: {zone: command}}, players: {A: {life: 40, hand: 7}}}
two-costs-to-attack:
  A: {battlefield: [Hill Giant, 4 Mountain]}
  B: {battlefield: [2 Propaganda]}
  steps:
    - {attack: {Hill Giant: B}, by: A}
    - expect: {count: [{tapped: true, is: 5}]}
as-though-unblocked:
  A: {battlefield: [Thorn Elemental]}
  B: {battlefield: [Grizzly Bears]}
  steps:
    - {attack: {Thorn Elemental: B}, by: A}
    - {block: {Grizzly Bears: Thorn Elemental}, by: B}
    - {advance: end-combat, choices: [{by: A, accept: true}]}
    - expect: {players: {B: {life: 13}}, cards: {Grizzly Bears: {zone: battlefield}}}
trample-over-planeswalkers:
  A: {battlefield: [{card: "Thrasta, Tempest's Roar", as: dinosaur}]}
  B: {battlefield: [Jace Beleren, Grizzly Bears]}
  steps:
    - {attack: {dinosaur: Jace Beleren}, by: A}
    - {block: {Grizzly Bears: dinosaur}, by: B}
    - {advance: end-combat, choices: [{by: A, assign: {Grizzly Bears: 2, Jace Beleren: 4, B: 1}}]}
    - expect: {players: {B: {life: 19}}, cards: {Jace Beleren: {zone: graveyard}}}
