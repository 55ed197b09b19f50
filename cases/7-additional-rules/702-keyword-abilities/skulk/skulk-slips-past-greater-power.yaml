format: 1
id: skulk-slips-past-greater-power
title: A creature with skulk can be blocked by equal power, and not by greater
rules:
  2026-04: ["702.118b"]
players:
  - {name: Alex, battlefield: [{card: Ingenious Prodigy, counters: {+1/+1: 2}}, Memnite]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {attack: {Ingenious Prodigy: Bianca, Memnite: Bianca}, by: Alex}
  - {block: {Hill Giant: Ingenious Prodigy}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Ingenious Prodigy, Hill Giant: Memnite}, by: Bianca}
  - expect: {cards: {Ingenious Prodigy: {blocked: true}}}
