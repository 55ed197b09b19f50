format: 1
id: replacement-skips-its-own-draws
title: Thought Reflection does not apply again to the draws that it makes
rules:
  2008-10: ["419.6a"]
  2026-04: ["614.5"]
notes: >-
  Each of Divination's two draws is an event of its own and becomes two draws, which are not doubled
  again.
players:
  - name: Alex
    hand: [Divination]
    battlefield: [Thought Reflection, 3 Island]
  - name: Bianca
steps:
  - cast: Divination
    by: Alex
  - resolve: all
  - expect:
      players:
        Alex: {hand: 4}
