format: 1
id: naru-meha-copy-keeps-mode
title: The copy from Naru Meha, Master Wizard has the mode of the original
rules:
  2026-04: ["700.2g", "707.10"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Naru%20Meha%2C%20Master%20Wizard
notes: From the ruling of 2018-04-27 on Naru Meha, Master Wizard.
players:
  - name: Alex
    hand: ['Naru Meha, Master Wizard', Boros Charm]
    battlefield: [4 Island, Mountain, Plains]
  - name: Bianca
steps:
  - {cast: Boros Charm, by: Alex, targets: [Bianca], modes: [1]}
  - {cast: 'Naru Meha, Master Wizard', by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Boros Charm], if_asked: true}, {by: Alex, accept: false, if_asked: true}]}
  - {expect: {players: {Bianca: {life: 12}}}}
