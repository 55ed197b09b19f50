format: 1
id: choice-is-made-before-entering
title: "Clone chooses before it enters, so it cannot copy a creature that enters with it"
rules:
  2026-04: ["614.12a"]
players:
  - name: Alex
    hand: [Rise of the Dark Realms]
    battlefield: [9 Swamp, Grizzly Bears, Hill Giant]
    graveyard: [Clone, Craw Wurm]
  - name: Bianca
steps:
  - {cast: Rise of the Dark Realms, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Grizzly Bears], offered: [Grizzly Bears, Hill Giant]}
  - expect: {cards: {Clone: {name: Grizzly Bears}}}
