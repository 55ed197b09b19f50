format: 1
id: blood-moon-removes-an-older-urborg
title: "Urborg's effect depends on Blood Moon's, so it never applies even though it is older"
rules:
  2026-04: ["613.8", "613.8a", "613.8b"]
players:
  - name: Alex
    hand: [Blood Moon]
    battlefield: [{card: "Urborg, Tomb of Yawgmoth", as: urborg}, 3 Mountain, Forest]
  - name: Bianca
steps:
  - expect: {cards: {Forest: {subtypes: [Forest, Swamp]}}}
  - {cast: Blood Moon, by: Alex}
  - resolve: all
  - expect: {cards: {Forest: {subtypes: [Forest]}, urborg: {subtypes: [Mountain]}}}
