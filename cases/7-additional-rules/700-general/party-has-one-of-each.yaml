format: 1
id: party-has-one-of-each
title: Two Clerics and a Wizard are a party of two
rules:
  2026-04: ["700.8", "700.8a"]
players:
  - name: Alex
    battlefield: [{card: Archpriest of Iona, as: priest}, Soul Warden, Prodigal Pyromancer, Grizzly Bears]
  - name: Bianca
steps:
  - expect:
      cards: {priest: {power: 2}}
