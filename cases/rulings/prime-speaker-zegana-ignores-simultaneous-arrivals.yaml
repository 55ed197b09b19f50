format: 1
id: prime-speaker-zegana-ignores-simultaneous-arrivals
title: Prime Speaker Zegana does not count a creature that enters along with it
rules:
  2026-04: ["614.12"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Prime%20Speaker%20Zegana
notes: From the ruling of 2013-01-24 on Prime Speaker Zegana.
players:
  - name: Alex
    hand: [Rise of the Dark Realms]
    battlefield: [9 Swamp]
    graveyard: [Prime Speaker Zegana, Craw Wurm]
  - name: Bianca
steps:
  - {cast: Rise of the Dark Realms, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Prime Speaker Zegana: {zone: battlefield, power: 1, toughness: 1}, Craw Wurm: {zone: battlefield}}, players: {Alex: {hand: 1}}}}
