format: 1
id: shanna-zero-off-the-battlefield
title: Shanna, Sisay's Legacy is 0/0 anywhere but the battlefield
rules:
  2026-04: ["113.6", "604.3a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Shanna%2C%20Sisay%27s%20Legacy
notes: From the ruling of 2018-04-27 on Shanna, Sisay's Legacy.
players:
  - name: Alex
    battlefield: [{card: 'Shanna, Sisay''s Legacy', as: here}, Grizzly Bears]
    graveyard: [{card: 'Shanna, Sisay''s Legacy', as: dead}]
    hand: [{card: 'Shanna, Sisay''s Legacy', as: held}]
  - name: Bianca
steps:
  - {expect: {cards: {here: {power: 2, toughness: 2}, dead: {power: 0, toughness: 0}, held: {power: 0, toughness: 0}}}}
