format: 1
id: lobotomy-exiles-the-chosen-card
title: Lobotomy exiles the chosen card along with its namesakes
rules:
  2026-04: ["701.23a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Lobotomy
notes: From the ruling of 2004-10-04 on Lobotomy.
players:
  - name: Alex
    hand: [Lobotomy]
    battlefield: [2 Island, 2 Swamp]
  - name: Bianca
    hand: [{card: Grizzly Bears, as: held}, Hill Giant]
    graveyard: [{card: Grizzly Bears, as: dead}]
    library: [{card: Grizzly Bears, as: deep}, 2 Forest]
steps:
  - {cast: Lobotomy, by: Alex, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Alex, pick: [held]}
      - {by: Alex, pick: [held, dead, deep], if_asked: true}
      - {by: Alex, pick: [held], if_asked: true}
      - {by: Alex, pick: [dead], if_asked: true}
      - {by: Alex, pick: [deep], if_asked: true}
  - {expect: {cards: {held: {zone: exile}, dead: {zone: exile}, deep: {zone: exile}, Hill Giant: {zone: hand}}}}
