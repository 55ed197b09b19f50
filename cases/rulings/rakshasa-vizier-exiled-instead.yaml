format: 1
id: rakshasa-vizier-exiled-instead
title: Rakshasa Vizier gets nothing for a card exiled in place of going to the graveyard
rules:
  2026-04: ["614.6", "603.2g"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Rakshasa%20Vizier
notes: From the ruling of 2014-09-20 on Rakshasa Vizier.
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Rakshasa Vizier, Mountain]
  - name: Bianca
    battlefield: [Leyline of the Void]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {cards: {Shock: {zone: exile}, Rakshasa Vizier: {power: 4, toughness: 4}}}}
