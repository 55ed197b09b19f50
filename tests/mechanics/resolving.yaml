# Questions that come as something resolves or enters. Each entry is a game between players A and B.
scry:
  A: {hand: [Preordain], battlefield: [Island], library: [Opt, Shock, Swamp, Forest]}
  steps:
    - {cast: Preordain, by: A}
    - {resolve: all, choices: [{by: A, pick: [Opt, Shock]}]}
    - expect: {players: {A: {library: [Forest, Opt, Shock]}}}
scry-keeping:
  A: {hand: [Preordain], battlefield: [Island], library: [Opt, Shock, Swamp]}
  steps:
    - {cast: Preordain, by: A}
    - {resolve: all, choices: [{by: A, pick: []}, {by: A, order: [Shock, Opt]}]}
    - expect: {players: {A: {hand: [Shock]}}}
surveil:
  A: {hand: [Consider], battlefield: [Island], library: [Opt, Shock]}
  steps:
    - {cast: Consider, by: A}
    - {resolve: all, choices: [{by: A, pick: [Opt]}]}
    - expect: {players: {A: {hand: [Shock]}}}
brainstorm:
  A: {hand: [Brainstorm], battlefield: [Island], library: [Opt, Shock, Swamp]}
  steps:
    - {cast: Brainstorm, by: A}
    - {resolve: all, choices: [{by: A, pick: [Swamp, Opt]}, {by: A, order: [Swamp, Opt], if_asked: true}]}
    - expect: {players: {A: {library: [Swamp, Opt]}}}
cultivate:
  A: {hand: [Cultivate], battlefield: [3 Forest], library: [Island, Swamp, Mountain]}
  steps:
    - {cast: Cultivate, by: A}
    - {resolve: all, choices: [{by: A, pick: [Island, Swamp]}, {by: A, pick: [Swamp]}]}
    - expect: {players: {A: {hand: [Island]}}}
explore:
  A: {hand: [Merfolk Branchwalker], battlefield: [2 Forest], library: [Opt, Shock]}
  steps:
    - {cast: Merfolk Branchwalker, by: A}
    - {resolve: all, choices: [{by: A, accept: true}]}
    - expect: {players: {A: {graveyard: [Opt]}}}
proliferate:
  A: {hand: [Steady Progress], battlefield: [3 Island, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  B: {poison: 2, counters: {energy: 1}}
  steps:
    - {cast: Steady Progress, by: A}
    - {resolve: all, choices: [{by: A, pick: [Grizzly Bears, B]}]}
    - expect: {players: {B: {poison: 3, counters: {energy: 2}}}, cards: {Grizzly Bears: {power: 4}}}
clone:
  A: {hand: [Clone], battlefield: [4 Island, Grizzly Bears, Hill Giant]}
  steps:
    - {cast: Clone, by: A}
    - {resolve: all, choices: [{by: A, accept: true, if_asked: true}, {by: A, pick: [Grizzly Bears]}]}
    - expect: {cards: {Clone: {power: 2, mana_value: 2}}}
ward:
  A: {hand: [Shock], battlefield: [3 Mountain]}
  B: {battlefield: [Tomakul Honor Guard]}
  steps:
    - {cast: Shock, by: A, targets: [Tomakul Honor Guard]}
    - {resolve: all, choices: [{by: A, accept: true}]}
    - expect: {players: {B: {graveyard: 1}}}
storm:
  A: {hand: [Grapeshot, Ornithopter], battlefield: [2 Mountain]}
  steps:
    - {cast: Ornithopter, by: A}
    - resolve: all
    - {cast: Grapeshot, by: A, targets: [B]}
    - {resolve: all, choices: [{by: A, accept: true}, {by: A, pick: [A]}]}
    - expect: {players: {A: {life: 19}, B: {life: 19}}}
copy-with-two-targets:
  A: {hand: [Prey Upon, Twincast], battlefield: [Forest, 2 Island, Craw Wurm]}
  B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  steps:
    - {cast: Prey Upon, by: A, targets: [Craw Wurm, Grizzly Bears]}
    - {cast: Twincast, by: A, targets: [Prey Upon]}
    - {resolve: all, choices: [{by: A, accept: true}, {by: A, pick: [Craw Wurm]}, {by: A, pick: [Llanowar Elves]}]}
    - expect: {players: {B: {graveyard: 2}}}
shock-land:
  A: {hand: [Steam Vents]}
  steps:
    - {play: Steam Vents, by: A, choices: [{by: A, accept: true}]}
    - expect: {players: {A: {life: 18}}, cards: {Steam Vents: {tapped: false}}}
riot:
  A: {hand: [Zhur-Taa Goblin], battlefield: [Mountain, Forest]}
  steps:
    - {cast: Zhur-Taa Goblin, by: A}
    - {resolve: all, choices: [{by: A, accept: true}]}
    - expect: {cards: {Zhur-Taa Goblin: {power: 3}}}
fabricate:
  A: {hand: [Glint-Sleeve Artisan], battlefield: [3 Plains]}
  steps:
    - {cast: Glint-Sleeve Artisan, by: A}
    - {resolve: all, choices: [{by: A, accept: false}]}
    - expect: {count: [{token: Servo, is: 1}]}
dredge:
  game: {step: upkeep}
  A: {graveyard: [Stinkweed Imp]}
  steps:
    - {advance: draw, choices: [{by: A, accept: true}]}
    - expect: {players: {A: {graveyard: 5}}}
populate:
  A: {hand: [Call of the Conclave, Raise the Alarm, Wake the Reflections], battlefield: [Forest, 4 Plains]}
  steps:
    - {cast: Call of the Conclave, by: A}
    - resolve: all
    - {cast: Raise the Alarm, by: A}
    - resolve: all
    - {cast: Wake the Reflections, by: A}
    - {resolve: all, choices: [{by: A, pick: [{token: Centaur}]}]}
    - expect: {count: [{token: Centaur, is: 2}]}
top-or-bottom:
  A: {hand: [Run Out of Town], battlefield: [4 Island]}
  B: {battlefield: [Hill Giant], library: [Opt]}
  steps:
    - {cast: Run Out of Town, by: A, targets: [Hill Giant]}
    - {resolve: all, choices: [{by: B, pick: [Hill Giant]}]}
    - expect: {players: {B: {library: [Opt, Hill Giant]}}}
clash:
  A: {hand: [Adder-Staff Boggart], battlefield: [2 Mountain], library: [Hill Giant, Shock]}
  B: {library: [Opt, Swamp]}
  steps:
    - {cast: Adder-Staff Boggart, by: A}
    - {resolve: all, choices: [{by: A, pick: []}, {by: B, pick: [Opt]}]}
    - expect: {players: {A: {library: [Hill Giant, Shock]}, B: {library: [Swamp, Opt]}}}
saga:
  A: {hand: [History of Benalia], battlefield: [3 Plains]}
  steps:
    - {cast: History of Benalia, by: A}
    - advance: {turn: A, step: main-1}
    - resolve: all
    - expect: {count: [{token: Knight, is: 2}]}
two-targets-of-a-trigger:
  A: {hand: [Saddleback Lagac], battlefield: [4 Forest, Grizzly Bears, Hill Giant, Craw Wurm]}
  steps:
    - {cast: Saddleback Lagac, by: A}
    - {resolve: all, choices: [{by: A, pick: [Grizzly Bears, Hill Giant]}]}
    - expect: {cards: {Grizzly Bears: {power: 3}, Hill Giant: {power: 4}}}
division-by-a-trigger:
  A: {hand: [Inferno Titan], battlefield: [6 Mountain]}
  B: {battlefield: [Llanowar Elves]}
  steps:
    - {cast: Inferno Titan, by: A}
    - {resolve: all, choices: [{by: A, pick: [Llanowar Elves, B]}, {by: A, assign: {Llanowar Elves: 1, B: 2}}]}
    - expect: {players: {B: {life: 18, graveyard: 1}}}
legend-rule:
  A: {hand: [{card: "Isamaru, Hound of Konda", as: new}], battlefield: [Plains, {card: "Isamaru, Hound of Konda", as: old}]}
  steps:
    - {cast: new, by: A}
    - {resolve: all, choices: [{by: A, pick: [new]}]}
    - expect: {cards: {old: {zone: graveyard}}}
may-stay-tapped:
  game: {turn: B, step: end}
  A: {battlefield: [{card: Rubinia Soulsinger, tapped: true}]}
  steps:
    - {advance: {turn: A, step: upkeep}, choices: [{by: A, accept: false}]}
    - expect: {cards: {Rubinia Soulsinger: {tapped: true}}}
untap-only-one:
  game: {turn: B, step: end}
  A: {battlefield: [Smoke, {card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}]}
  steps:
    - {advance: {turn: A, step: upkeep}, choices: [{by: A, pick: [Hill Giant]}]}
    - expect: {cards: {Grizzly Bears: {tapped: true}, Hill Giant: {tapped: false}}}
order-of-a-graveyard:
  A: {hand: [Shallow Grave], battlefield: [Millstone, 4 Swamp], library: [Grizzly Bears, Hill Giant]}
  steps:
    - {activate: Millstone, by: A, targets: [A]}
    - {resolve: all, choices: [{by: A, order: [Grizzly Bears, Hill Giant]}]}
    - {cast: Shallow Grave, by: A}
    - resolve: all
    - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
order-of-found-cards:
  A: {hand: [Congregation at Dawn], battlefield: [2 Forest, Plains], library: [Island, Grizzly Bears, Hill Giant, Craw Wurm]}
  steps:
    - {cast: Congregation at Dawn, by: A}
    - resolve: all
      choices: [{by: A, pick: [Grizzly Bears, Hill Giant, Craw Wurm]}, {by: A, order: [Hill Giant, Craw Wurm, Grizzly Bears]}]
    - expect: {players: {A: {library: [Hill Giant, Craw Wurm, Grizzly Bears, Island]}}}
paying-any-number-of-times:
  A: {hand: [Intrepid Adversary], battlefield: [8 Plains]}
  steps:
    - {cast: Intrepid Adversary, by: A}
    - {resolve: all, choices: [{by: A, number: 2}]}
    - expect: {cards: {Intrepid Adversary: {counters: {valor: 2}}}}
removing-fewer-counters-than-allowed:
  A: {hand: [Heartless Act], battlefield: [2 Swamp]}
  B: {battlefield: [{card: Hill Giant, counters: {+1/+1: 3}}]}
  steps:
    - {cast: Heartless Act, by: A, modes: [2], targets: [Hill Giant]}
    - {resolve: all, choices: [{by: A, number: 2}]}
    - expect: {cards: {Hill Giant: {counters: {+1/+1: 1}}}}
