format: 1
id: suffer-the-past-player-is-illegal
title: Suffer the Past still exiles the cards when only the player has become an illegal target
rules:
  2026-04: [608.2b]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Suffer%20the%20Past
notes: From a ruling on Suffer the Past.
players:
  - name: Alex
    battlefield: [3 Swamp]
    hand: [Suffer the Past]
  - name: Bianca
    battlefield: [2 Plains]
    graveyard: [Grizzly Bears, Hill Giant]
    hand: [Gilded Light]
steps:
  - {cast: Suffer the Past, by: Alex, targets: [Grizzly Bears, Hill Giant, Bianca], x: 2}
  - {cast: Gilded Light, by: Bianca}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: exile}}, players: {Alex: {life: 22}, Bianca: {life: 20}}}}
