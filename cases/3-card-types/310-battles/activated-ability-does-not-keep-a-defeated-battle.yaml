format: 1
id: activated-ability-does-not-keep-a-defeated-battle
title: A battle with no defense is not kept on the battlefield by its own activated ability on the stack
rules:
  2026-04: ["704.5v"]
players:
  - name: Alex
    battlefield: [{card: Invasion of Dominaria, counters: {defense: 2}}, {card: Psychic Overload, attached_to: Invasion of Dominaria}, Mountain]
    hand: [Shock, Ornithopter, Bonesplitter]
  - name: Bianca
    battlefield: [Island]
    hand: [Stifle]
steps:
  - activate: Invasion of Dominaria
    by: Alex
    choices: [{by: Alex, pick: [Ornithopter, Bonesplitter], if_asked: true}]
  - {cast: Shock, by: Alex, targets: [Invasion of Dominaria]}
  - resolve: top
  - {cast: Stifle, by: Bianca, targets: [{ability: Invasion of Dominaria, nth: 2}]}
  - resolve: top
  - expect: {game: {stack: 1}, cards: {Invasion of Dominaria: {zone: graveyard}}}
