format: 1
id: entering-card-is-not-exiled-from-the-library
title: Paying for Breeding Pool from the top of the library with Ashiok exiles the two cards under it
rules:
  2026-04: ["614.13c"]
examples: ["614.13c-1"]
players:
  - name: Alex
    battlefield: ["Ashiok, Wicked Manipulator", Future Sight]
    library: [Breeding Pool, Forest, Island, Swamp]
  - name: Bianca
steps:
  - {play: Breeding Pool, by: Alex, choices: [{by: Alex, accept: true}]}
  - expect:
      cards:
        Breeding Pool: {zone: battlefield, tapped: false}
      players:
        Alex: {life: 20, exile: [Forest, Island]}
