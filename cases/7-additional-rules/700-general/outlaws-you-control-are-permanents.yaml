format: 1
id: outlaws-you-control-are-permanents
title: Only outlaws on the battlefield count as outlaws that you control
rules:
  2026-04: ["700.12a"]
players:
  - name: Alex
    battlefield: [Royal Assassin, 5 Mountain]
    hand: [Hellspur Brute, Blood Hustler]
    graveyard: [Kruin Outlaw]
  - name: Bianca
steps:
  - {cast: Hellspur Brute, by: Alex}
  - resolve: all
  - expect:
      count: [{is: 4, name: Mountain, tapped: true}]
