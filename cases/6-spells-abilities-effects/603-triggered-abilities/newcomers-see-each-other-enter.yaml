format: 1
id: newcomers-see-each-other-enter
title: Soul Warden triggers for a creature that enters at the same time as it does
rules:
  2026-04: ["603.6a"]
players:
  - name: Alex
    hand: [Rise of the Dark Realms]
    battlefield: [9 Swamp]
    graveyard: [Soul Warden, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Rise of the Dark Realms, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 21}}}
