format: 1
id: wither-twice-counts-once
title: Two instances of wither give the counters once
rules:
  2026-04: ["702.80d"]
players:
  - name: Alex
    battlefield: [Sickle Ripper, {card: Blight Sickle, attached_to: Sickle Ripper}]
  - name: Bianca
    battlefield: [Wall of Stone]
steps:
  - {attack: {Sickle Ripper: Bianca}, by: Alex}
  - {block: {Wall of Stone: Sickle Ripper}, by: Bianca}
  - advance: end-combat
  - expect:
      cards: {Wall of Stone: {counters: {"-1/-1": 3}}}
