format: 1
id: attack-with-such-creatures-counts-only-those
title: "\"That much\" after attacking with creatures with flying counts only the ones with flying"
rules:
  2026-04: ["508.3c"]
players:
  - name: Alex
    battlefield: ["Lulu, Helpful Hollyphant", Wind Drake, Grizzly Bears]
  - name: Bianca
steps:
  - {attack: {Wind Drake: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 22}}}
