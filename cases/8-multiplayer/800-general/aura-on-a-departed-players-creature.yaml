format: 1
id: aura-on-a-departed-players-creature
title: An Aura left on nothing by a concession is in the graveyard before the next player has priority
rules:
  2014-07: ["800.4a", "704.3"]
  2026-04: ["800.4a", "704.3"]
notes: >-
  Bianca leaves holding priority. It passes to Carissa, and state-based actions come first.
players:
  - name: Alex
    battlefield: [{card: Pacifism, attached_to: Hill Giant}]
  - {name: Bianca, battlefield: [Hill Giant]}
  - name: Carissa
steps:
  - pass: Alex
  - concede: Bianca
  - expect:
      cards:
        Hill Giant: {zone: gone}
    shows: ["800.4a"]
  - expect:
      cards:
        Pacifism: {zone: graveyard}
    shows: ["704.3"]
