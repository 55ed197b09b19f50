# Directing a payment, and scripting chance. Each entry is a game between players A and B.
pool:
  A: {hand: [Bonesplitter], battlefield: [Mountain, Forest]}
  steps:
    - {tap_for_mana: Mountain, by: A}
    - {tap_for_mana: Forest, by: A}
    - {cast: Bonesplitter, by: A, pay: [{pool: G}]}
    - expect: {players: {A: {mana: R}}}
pool-the-other-way:
  A: {hand: [Bonesplitter], battlefield: [Mountain, Forest]}
  steps:
    - {tap_for_mana: Mountain, by: A}
    - {tap_for_mana: Forest, by: A}
    - {cast: Bonesplitter, by: A, pay: [{pool: R}]}
    - expect: {players: {A: {mana: G}}}
paying-when-asked:
  A: {hand: [Shock], battlefield: [Mountain, 2 Island, 2 Forest]}
  B: {battlefield: [Tomakul Honor Guard]}
  steps:
    - {cast: Shock, by: A, targets: [Tomakul Honor Guard]}
    - {resolve: all, choices: [{by: A, accept: true, pay: [1 Island, 1 Forest]}]}
    - expect: {players: {B: {graveyard: 1}}, count: [{name: Forest, tapped: true, is: 1}]}
paying-to-attack:
  A: {battlefield: [Hill Giant, 2 Island, 2 Forest]}
  B: {battlefield: [Propaganda]}
  steps:
    - {attack: {Hill Giant: B}, by: A, pay: [1 Island, 1 Forest]}
    - expect: {count: [{name: Forest, tapped: true, is: 1}, {name: Island, tapped: true, is: 1}]}
paying-for-a-mana-ability:
  A: {battlefield: [Azorius Signet, Mountain, Forest]}
  steps:
    - {tap_for_mana: Azorius Signet, by: A, pay: [Forest]}
    - expect: {players: {A: {mana: WU}}, cards: {Mountain: {tapped: false}}}
one-of-two-mana-abilities:
  A: {battlefield: [Crystal Vein]}
  steps:
    - {tap_for_mana: Crystal Vein, by: A, ability: sacrifice}
    - expect: {players: {A: {mana: CC, graveyard: 1}}}
waterbend:
  A: {hand: [Spirit Water Revival], battlefield: [7 Island, Ornithopter, Grizzly Bears]}
  steps:
    - cast: Spirit Water Revival
      by: A
      pay: [7 Island, {waterbend: Ornithopter}, {waterbend: Grizzly Bears}]
      choices: [{by: A, accept: true}]
    - expect: {count: [{tapped: true, is: 9}]}
division-by-an-ability:
  A: {battlefield: [Mogg Mob]}
  B: {battlefield: [Llanowar Elves]}
  steps:
    - {activate: Mogg Mob, by: A, targets: [Llanowar Elves, B], divide: [1, 2]}
    - resolve: all
    - expect: {players: {B: {life: 18, graveyard: 1}}}
x-in-a-special-action:
  A: {battlefield: [{card: Bane of the Living, face_down: true}, 4 Swamp]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
  steps:
    - {special: Bane of the Living, by: A, x: 2}
    - resolve: all
    - expect: {players: {B: {graveyard: [Grizzly Bears]}}}
flash-for-a-price:
  game: {step: upkeep}
  A: {hand: [Rout], battlefield: [7 Plains]}
  steps:
    - {cast: Rout, by: A, choices: [{by: A, accept: true, if_asked: true}]}
    - expect: {count: [{tapped: true, is: 7}]}
fewer-modes-than-are-allowed:
  A: {hand: [Rustler Rampage], battlefield: [3 Plains, Grizzly Bears]}
  steps:
    - {cast: Rustler Rampage, by: A, modes: [2], targets: [Grizzly Bears]}
    - expect: {count: [{tapped: true, is: 2}]}
coin:
  A: {battlefield: [{card: Bottle of Suleiman, as: bottle}, Island]}
  steps:
    - {activate: bottle, by: A}
    - {resolve: all, choices: [{by: A, coin: lose}]}
    - expect: {players: {A: {life: 15}}}
die:
  A: {hand: [Contact Other Plane], battlefield: [4 Island]}
  steps:
    - {cast: Contact Other Plane, by: A}
    - {resolve: all, choices: [{by: A, die: 20}, {by: A, pick: []}]}
    - expect: {players: {A: {hand: 3}}}
random-discard:
  A: {hand: [Hymn to Tourach], battlefield: [2 Swamp]}
  B: {hand: [Opt, Shock, Divination]}
  steps:
    - {cast: Hymn to Tourach, by: A, targets: [B]}
    - {resolve: all, choices: [{by: B, random: [Opt, Divination]}]}
    - expect: {players: {B: {hand: [Shock]}}}
paying-for-a-modal-spell:
  A: {hand: [Ready to Rumble], battlefield: [5 Mountain, Plains]}
  B: {battlefield: [Hill Giant]}
  steps:
    - {cast: Ready to Rumble, by: A, modes: [1], targets: [Hill Giant], pay: [4 Mountain, Plains]}
    - expect: {count: [{name: Mountain, tapped: true, is: 4}, {name: Plains, tapped: true, is: 1}]}
declining-a-payment:
  A: {hand: [Memnite], battlefield: [Embersmith, Mountain]}
  steps:
    - {cast: Memnite, by: A, choices: [{by: A, pick: [B]}]}
    - {resolve: all, choices: [{by: A, accept: false}]}
    - expect: {players: {B: {life: 20}}, cards: {Mountain: {tapped: false}}}
the-mana-ability-that-adds-as-much:
  A: {battlefield: [Havenwood Battleground]}
  steps:
    - {tap_for_mana: Havenwood Battleground, by: A, mana: GG}
    - expect: {players: {A: {mana: GG}}}
the-color-of-triggered-mana:
  A: {battlefield: [Island, {card: Fertile Ground, attached_to: Island}]}
  steps:
    - {tap_for_mana: Island, by: A, choices: [{by: A, color: white}]}
    - expect: {players: {A: {mana: WU}}}
