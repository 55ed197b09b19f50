format: 1
id: rampage-counts-blockers-beyond-the-first
title: Rampage 2 gives nothing for one blocker and +4/+4 for three
rules:
  2026-04: ["702.23a"]
players:
  - {name: Alex, battlefield: [Frost Giant]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant, Memnite]}
steps:
  - {attack: {Frost Giant: Bianca}, by: Alex}
branches:
  - name: three
    steps:
      - {block: {Grizzly Bears: Frost Giant, Hill Giant: Frost Giant, Memnite: Frost Giant}, by: Bianca}
      - resolve: all
      - expect: {cards: {Frost Giant: {power: 8, toughness: 8}}}
  - name: one
    steps:
      - {block: {Memnite: Frost Giant}, by: Bianca}
      - resolve: all
      - expect: {cards: {Frost Giant: {power: 4, blocked: true}}}
