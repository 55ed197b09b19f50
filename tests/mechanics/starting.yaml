# What a position can start with, and what a state reports. Each entry is a game between players A and B.
token:
  A: {hand: [Unsummon], battlefield: [Island, {token: Soldier, as: it, power: 1, toughness: 2, colors: [white], keywords: [Flying]}]}
  steps:
    - expect: {cards: {it: {name: Soldier Token, toughness: 2, keywords: [flying], colors: [white]}}}
    - {cast: Unsummon, by: A, targets: [it]}
    - resolve: all
    - expect: {players: {A: {hand: 0, battlefield: 1}}}
predefined-token:
  A: {battlefield: [{token: Treasure, as: it}]}
  steps:
    - {tap_for_mana: it, by: A, mana: R}
    - expect: {players: {A: {mana: R, battlefield: 0}}}
token-copy:
  A: {hand: [Unsummon], battlefield: [Island, {token_copy: Hill Giant, as: it}]}
  steps:
    - expect: {cards: {it: {mana_value: 4, power: 3, abilities: []}}}
    - {cast: Unsummon, by: A, targets: [it]}
    - resolve: all
    - expect: {players: {A: {hand: 0}}}
transformed:
  A: {battlefield: [{card: Delver of Secrets, transformed: true}]}
  steps:
    - {attack: {Delver of Secrets: B}, by: A}
    - expect: {cards: {Delver of Secrets: {transformed: true, power: 3, keywords: [flying], attacks: B}}}
face-down:
  A: {battlefield: [{card: Aven Sunstriker, face_down: true}, 5 Plains]}
  steps:
    - expect: {cards: {Aven Sunstriker: {power: 2, keywords: []}}}
    - {special: Aven Sunstriker, by: A}
    - expect: {cards: {Aven Sunstriker: {face_down: false, counters: {+1/+1: 1}}}}
face-down-without-morph:
  A: {battlefield: [{card: Hill Giant, face_down: true}, 4 Mountain]}
  steps:
    - {special: Hill Giant, by: A}
    - expect: {cards: {Hill Giant: {power: 3}}, count: [{tapped: true, is: 4}]}
chosen-type:
  A: {battlefield: [{card: Shared Triumph, chosen: {type: Bear}}, Grizzly Bears, Hill Giant]}
  steps:
    - expect: {cards: {Grizzly Bears: {power: 3}, Hill Giant: {power: 3}}}
chosen-color:
  A: {battlefield: [{card: Hall of Triumph, chosen: {color: green}}, Grizzly Bears, Hill Giant]}
  steps:
    - expect: {cards: {Grizzly Bears: {power: 3}, Hill Giant: {power: 3}}}
chosen-name:
  A: {hand: [Shock, Opt], battlefield: [Mountain, Island]}
  B: {battlefield: [{card: Meddling Mage, chosen: {name: Shock}}]}
  steps:
    - {cast: Shock, by: A, targets: [B], refused: true}
    - {cast: Opt, by: A}
    - expect: {game: {stack: 1}}
monarch:
  game: {monarch: A}
  steps:
    - advance: end
    - resolve: all
    - expect: {game: {monarch: A}, players: {A: {hand: 1}}}
daytime:
  game: {daytime: day}
  steps:
    - advance: {turn: B, step: upkeep}
    - expect: {game: {daytime: night}}
battle:
  A: {battlefield: [Invasion of Dominaria, Grizzly Bears]}
  steps:
    - {attack: {Grizzly Bears: Invasion of Dominaria}, by: A}
    - advance: end-combat
    - expect: {cards: {Invasion of Dominaria: {defense: 3, protector: B}}}
counters-in-exile:
  game: {turn: B, step: end}
  A: {exile: [{card: Rift Bolt, counters: {time: 1}}]}
  steps:
    - advance: {turn: A, step: upkeep}
    - {resolve: all, choices: [{by: A, accept: true, if_asked: true}, {by: A, cast: Rift Bolt, targets: [B]}]}
    - expect: {players: {B: {life: 17}}}
commander-left-in-a-graveyard:
  game: {variant: commander}
  A: {graveyard: [{card: "Isamaru, Hound of Konda", as: dog, commander: true}]}
  steps:
    - advance: end
    - expect: {cards: {dog: {zone: graveyard}}}
choices-on-the-stack:
  A: {hand: [Blaze], battlefield: [3 Mountain]}
  steps:
    - {cast: Blaze, by: A, x: 2, targets: [B]}
    - expect: {cards: {Blaze: {x: 2, targets: [B]}}}
emblem:
  A: {battlefield: [{card: "Elspeth, Knight-Errant", as: her, counters: {loyalty: 9}}]}
  steps:
    - {activate: her, by: A, ability: "-8"}
    - resolve: all
    - expect: {players: {A: {emblems: [indestructible], command: 0}}}
a-permanent-did-not-enter-this-turn:
  A: {battlefield: [Crew Captain]}
  steps:
    - expect: {cards: {Crew Captain: {keywords: [haste]}}}
the-first-main-phase-counts:
  A: {battlefield: [{card: Cautious Survivor, tapped: true}]}
  steps:
    - advance: {turn: A, step: main-2}
    - resolve: all
    - expect: {players: {A: {life: 22}}}
a-changeling-has-types-that-no-card-in-the-game-has:
  A: {battlefield: [Cloudgoat Ranger, 3 Woodland Changeling]}
  steps:
    - {activate: Cloudgoat Ranger, by: A, choices: [{by: A, pick: [3 Woodland Changeling], if_asked: true}]}
    - resolve: all
    - expect: {cards: {Cloudgoat Ranger: {power: 5}}}
