format: 1
id: enters-tapped
title: A land that enters tapped is never untapped for long enough to make mana
rules:
  2008-10: ["419.1c"]
  2026-04: ["614.1d"]
players:
  - name: Alex
    hand: [Selesnya Guildgate]
  - name: Bianca
steps:
  - play: Selesnya Guildgate
    by: Alex
  - expect:
      game: {stack: 0}
      cards:
        Selesnya Guildgate: {zone: battlefield, tapped: true}
