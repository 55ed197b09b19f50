format: 1
id: chosen-party-has-one-creature-in-each-role
title: Two Clerics can't both be chosen for a party
rules:
  2026-04: ["700.8d"]
players:
  - name: Alex
    battlefield: [Soul Warden, Soulmender, Elvish Warrior, 5 Plains]
    hand: [Stick Together]
  - name: Bianca
steps:
  - {cast: Stick Together, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Soul Warden, Soulmender], refused: true}, {by: Alex, pick: [Soul Warden, Elvish Warrior]}]}
  - expect: {cards: {Soulmender: {zone: graveyard}, Soul Warden: {zone: battlefield}, Elvish Warrior: {zone: battlefield}}}
