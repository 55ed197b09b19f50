format: 1
id: loyalty-changes-as-a-cost
title: Loyalty counters are added or removed on activation, before the ability resolves
rules:
  2008-10: ["212.9f"]
  2026-04: ["606.4"]
players:
  - name: Alex
    battlefield: [Jace Beleren]
  - name: Bianca
branches:
  - name: plus
    steps:
      - activate: Jace Beleren
        by: Alex
        ability: "+2"
      - expect:
          players:
            Alex: {hand: 0}
          cards:
            Jace Beleren: {counters: {loyalty: 5}}
  - name: minus
    steps:
      - activate: Jace Beleren
        by: Alex
        ability: "-1"
        targets: [Alex]
      - expect:
          players:
            Alex: {hand: 0}
          cards:
            Jace Beleren: {counters: {loyalty: 2}}
