format: 1
id: equipment-phased-out-both-ways-returns-with-its-creature
title: Equipment that phases out directly and indirectly at once comes back with its creature
rules:
  2026-04: ["702.26h"]
players:
  - name: Alex
    hand: [Clever Concealment]
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, 4 Plains]
  - name: Bianca
steps:
  - {cast: Clever Concealment, by: Alex, targets: [Grizzly Bears, Bonesplitter], pay: [4 Plains]}
  - resolve: all
  - expect: {cards: {Bonesplitter: {phased_out: true}}}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards: {Grizzly Bears: {power: 4}, Bonesplitter: {phased_out: false, attached_to: Grizzly Bears}}
