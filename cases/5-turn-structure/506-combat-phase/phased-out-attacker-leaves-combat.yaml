format: 1
id: phased-out-attacker-leaves-combat
title: An attacker that phases out deals no damage, and only its own Equipment goes with it
rules:
  2026-04: ["506.4"]
players:
  - {name: Alex, battlefield: [Hill Giant, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  - {name: Bianca, hand: [Reality Ripple], battlefield: [2 Island]}
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {cast: Reality Ripple, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - advance: main-2
  - expect: {players: {Bianca: {life: 16}}, cards: {Bonesplitter: {phased_out: false}}}
