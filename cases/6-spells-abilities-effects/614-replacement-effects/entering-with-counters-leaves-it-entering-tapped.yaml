format: 1
id: entering-with-counters-leaves-it-entering-tapped
title: A creature that is put onto the battlefield tapped is still tapped when it enters with counters
rules:
  2026-04: ["614.1c", "110.5b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 3 Swamp]
    hand: [Victimize]
    graveyard: [Arcbound Worker, Hill Giant]
  - name: Bianca
steps:
  - {cast: Victimize, by: Alex, targets: [Arcbound Worker, Hill Giant]}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - expect: {cards: {Arcbound Worker: {tapped: true, counters: {+1/+1: 1}}}}
