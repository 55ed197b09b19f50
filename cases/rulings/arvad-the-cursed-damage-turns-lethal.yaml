format: 1
id: arvad-the-cursed-damage-turns-lethal
title: Earlier damage kills a legend once Arvad the Cursed is gone
rules:
  2026-04: ["120.6", "704.5g"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Arvad%20the%20Cursed
notes: From the ruling of 2018-04-27 on Arvad the Cursed.
players:
  - name: Alex
    hand: [Shock, Lightning Bolt]
    battlefield: [2 Mountain]
  - name: Bianca
    battlefield: [Arvad the Cursed, {card: 'Isamaru, Hound of Konda', as: dog}]
steps:
  - {cast: Shock, by: Alex, targets: [dog]}
  - {resolve: all}
  - {expect: {cards: {dog: {zone: battlefield}}}}
  - {cast: Lightning Bolt, by: Alex, targets: [Arvad the Cursed]}
  - {resolve: all}
  - {expect: {cards: {dog: {zone: graveyard}}}}
