format: 1
id: copy-effect-leaves-other-waiting-triggers-alone
title: A Clone that enters during a resolution does not cancel what has triggered earlier in it
rules:
  2026-04: ["707.9g"]
players:
  - name: Alex
    battlefield: [Nutrient Block, 5 Swamp]
    hand: [Lich-Knights' Conquest]
    graveyard: [Clone]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Lich-Knights' Conquest, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Nutrient Block]}, {by: Alex, pick: [Clone], if_asked: true}, {by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {cards: {Clone: {name: Hill Giant}}, players: {Alex: {hand: 1}}}
