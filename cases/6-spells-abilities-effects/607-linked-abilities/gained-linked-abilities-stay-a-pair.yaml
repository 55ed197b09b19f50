format: 1
id: gained-linked-abilities-stay-a-pair
title: "Quicksilver Elemental can return what it exiled with the Sisters' ability, but not what it exiled with Arc-Slogger's"
rules:
  2026-04: ["607.5"]
examples: ["607.5-1"]
players:
  - name: Alex
    battlefield: [Quicksilver Elemental, Arc-Slogger, Sisters of Stone Death, 2 Island, Mountain, 4 Swamp, Forest]
    library: [Hill Giant, Craw Wurm, 10 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {activate: Quicksilver Elemental, by: Alex, targets: [Arc-Slogger], ability: gains all, pay: [1 Island]}
  - resolve: all
  - {activate: Quicksilver Elemental, by: Alex, targets: [Bianca], ability: top ten, pay: [Mountain]}
  - resolve: all
  - {activate: Quicksilver Elemental, by: Alex, targets: [Sisters of Stone Death], ability: gains all, pay: [1 Island]}
  - resolve: all
  - {attack: {Quicksilver Elemental: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Quicksilver Elemental}, by: Bianca}
  - {activate: Quicksilver Elemental, by: Alex, targets: [Grizzly Bears], ability: Exile target creature}
  - resolve: all
  - {activate: Quicksilver Elemental, by: Alex, ability: Put a creature card}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], offered: [Grizzly Bears], if_asked: true}]}
  - expect:
      cards:
        Grizzly Bears: {zone: battlefield, controller: Alex}
        Hill Giant: {zone: exile}
        Craw Wurm: {zone: exile}
