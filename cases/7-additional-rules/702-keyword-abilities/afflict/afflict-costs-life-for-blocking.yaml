format: 1
id: afflict-costs-life-for-blocking
title: Afflict 1 costs the defending player 1 life, however many block
rules:
  2026-04: ["702.130a"]
players:
  - {name: Alex, battlefield: [Khenra Eternal]}
  - {name: Bianca, battlefield: [Wall of Stone, Memnite]}
steps:
  - {attack: {Khenra Eternal: Bianca}, by: Alex}
  - {block: {Wall of Stone: Khenra Eternal, Memnite: Khenra Eternal}, by: Bianca}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}}
