format: 1
id: phased-out-attacker-leaves-combat
title: An attacker that phases out deals no damage, and another attacker's Equipment stays
rules:
  2026-04: ["506.4"]
notes: "The King phases out when Shock targets it."
players:
  - {name: Alex, battlefield: [King of the Oathbreakers, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  - {name: Bianca, hand: [Shock], battlefield: [Mountain]}
steps:
  - {attack: {King of the Oathbreakers: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {cast: Shock, by: Bianca, targets: [King of the Oathbreakers]}
  - resolve: all
  - advance: main-2
  - expect: {players: {Bianca: {life: 16}}, cards: {Bonesplitter: {phased_out: false}}}
