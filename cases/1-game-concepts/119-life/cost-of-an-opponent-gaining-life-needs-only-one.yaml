format: 1
id: cost-of-an-opponent-gaining-life-needs-only-one
title: Having an opponent gain life can be paid as a cost while any one opponent can gain life
rules:
  2026-04: ["119.7"]
notes: Erebos stops Alex and Carissa from gaining life, but not Bianca.
players:
  - name: Alex
    battlefield: [Forest, Grizzly Bears]
    hand: [Invigorate]
  - name: Bianca
    battlefield: ["Erebos, God of the Dead"]
  - name: Carissa
steps:
  - {cast: Invigorate, by: Alex, targets: [Grizzly Bears], using: alternative, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - resolve: all
  - expect: {players: {Bianca: {life: 23}, Carissa: {life: 20}}, cards: {Grizzly Bears: {power: 6}}}
