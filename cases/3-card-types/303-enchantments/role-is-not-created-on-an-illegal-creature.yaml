format: 1
id: role-is-not-created-on-an-illegal-creature
title: An Aura token that can't enchant the creature it is made for isn't created
rules:
  2026-04: ["303.4i"]
notes: "The Role is an enchantment, so creating it would trigger Grim Guardian."
players:
  - name: Alex
    hand: [Monstrous Rage]
    battlefield: [Azorius First-Wing, Grim Guardian, Grizzly Bears, Mountain]
  - name: Bianca
branches:
  - name: protected
    steps:
      - {cast: Monstrous Rage, by: Alex, targets: [Azorius First-Wing]}
      - resolve: all
      - expect:
          cards: {Azorius First-Wing: {power: 4}}
          players: {Bianca: {life: 20}}
          count: [{token: Role, is: 0}]
  - name: unprotected
    steps:
      - {cast: Monstrous Rage, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 19}}
          count: [{token: Role, is: 1}]
