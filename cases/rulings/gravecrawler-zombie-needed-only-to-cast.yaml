format: 1
id: gravecrawler-zombie-needed-only-to-cast
title: Gravecrawler still resolves when the Zombie that let it be cast dies in response
rules:
  2026-04: ["601.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Gravecrawler
notes: From the ruling of 2011-01-22 on Gravecrawler.
players:
  - name: Alex
    graveyard: [Gravecrawler]
    battlefield: [Swamp, Walking Corpse]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Gravecrawler, by: Alex}
  - {cast: Shock, by: Bianca, targets: [Walking Corpse]}
  - {resolve: all}
  - {expect: {cards: {Gravecrawler: {zone: battlefield}, Walking Corpse: {zone: graveyard}}}}
