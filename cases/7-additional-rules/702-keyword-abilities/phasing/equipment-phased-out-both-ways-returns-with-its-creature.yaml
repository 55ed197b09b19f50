format: 1
id: equipment-phased-out-both-ways-returns-with-its-creature
title: Equipment that phases out directly and indirectly at once comes back with its creature, in that creature's controller's turn
rules:
  2026-04: ["702.26h"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Teferi's Realm, {card: Bonesplitter, attached_to: Ornithopter}]
  - name: Bianca
    battlefield: [Ornithopter]
steps:
  - {advance: {turn: Alex, step: main-1}, choices: [{by: Alex, name: artifact}]}
  - expect: {cards: {Ornithopter: {phased_out: true}, Bonesplitter: {phased_out: true}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Ornithopter: {power: 2}, Bonesplitter: {phased_out: false, attached_to: Ornithopter}}
