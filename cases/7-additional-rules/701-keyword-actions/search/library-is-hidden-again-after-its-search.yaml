format: 1
id: library-is-hidden-again-after-its-search
title: A player who has finished searching does not see their library while another player searches
rules:
  2026-04: ["701.23a", "401.2"]
players:
  - name: Alex
    battlefield: [Evolving Wilds]
    library: [Shock, Island, Swamp]
  - name: Bianca
    battlefield: [Terramorphic Expanse]
    library: [Forest, Mountain]
steps:
  - {activate: Evolving Wilds, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Island]}]}
  - {activate: Terramorphic Expanse, by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Forest], expect: {cards: {Shock: {visible_to: []}}}}]}
  - expect: {cards: {Forest: {zone: battlefield}}}
