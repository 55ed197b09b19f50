format: 1
id: entering-may-move-other-objects
title: Sutured Ghoul cannot exile itself or a card that enters along with it
rules:
  2026-04: ["614.13", "614.13a"]
examples: ["614.13a-1"]
players:
  - name: Alex
    hand: [Day of Judgment, Faith's Reward]
    battlefield: [8 Plains, {card: Sutured Ghoul, counters: {+1/+1: 1}}, Runeclaw Bear]
    graveyard: [Hill Giant, Craw Wurm]
  - name: Bianca
steps:
  - {cast: Day of Judgment, by: Alex}
  - resolve: all
  - {cast: Faith's Reward, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Hill Giant], offered: [Hill Giant, Craw Wurm]}
  - expect:
      cards:
        Sutured Ghoul: {power: 3, toughness: 3}
        Runeclaw Bear: {zone: battlefield}
        Hill Giant: {zone: exile}
