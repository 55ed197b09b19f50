format: 1
id: craft-takes-as-many-as-it-says
title: "\"Craft with two creatures\" exiles two, from the battlefield and the graveyard together"
rules:
  2026-04: ["702.167a"]
players:
  - name: Alex
    battlefield: [Visage of Dread, Grizzly Bears, 6 Swamp]
    graveyard: [Hill Giant]
  - name: Bianca
steps:
  - {activate: Visage of Dread, by: Alex, choices: [{by: Alex, pick: [Grizzly Bears, Hill Giant], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {cards: {Visage of Dread: {power: 5}, Grizzly Bears: {zone: exile}, Hill Giant: {zone: exile}}}
