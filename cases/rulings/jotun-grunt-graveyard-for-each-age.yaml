format: 1
id: jotun-grunt-graveyard-for-each-age
title: Jötun Grunt's upkeep may come from a different graveyard for each age counter
rules:
  2026-04: [702.24a]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=J%C3%B6tun%20Grunt
notes: From a ruling on Jötun Grunt.
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Jötun Grunt, counters: {age: 1}}]
    graveyard: [Shock, Lightning Bolt, Giant Growth]
  - name: Bianca
    graveyard: [Grizzly Bears, Hill Giant]
steps:
  - {advance: {turn: Alex, step: upkeep}}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Shock, Lightning Bolt]}, {by: Alex, if_asked: true, pick: [Grizzly Bears, Hill
            Giant]}, {by: Alex, if_asked: true, order: [Shock, Lightning Bolt]}, {by: Bianca, if_asked: true, order: [Grizzly Bears, Hill Giant]}]}
  - {expect: {cards: {Jötun Grunt: {zone: battlefield}, Grizzly Bears: {zone: library}, Shock: {zone: library}, Giant Growth: {zone: graveyard}}}}
