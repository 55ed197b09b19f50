format: 1
id: copy-effect-leaves-other-waiting-triggers-alone
title: A Clone that enters during a resolution does not cancel what has triggered earlier in it
rules:
  2026-04: ["707.9g"]
players:
  - name: Alex
    battlefield: [Doomed Traveler, 3 Swamp]
    hand: [Victimize]
    graveyard: [Clone, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Victimize, by: Alex, targets: [Clone, Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, pick: [Doomed Traveler], if_asked: true}, {by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {cards: {Clone: {name: Hill Giant}}, count: [{token: Spirit, is: 1}]}
