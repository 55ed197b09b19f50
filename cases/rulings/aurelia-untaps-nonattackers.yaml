format: 1
id: aurelia-untaps-nonattackers
title: Aurelia, the Warleader untaps creatures that did not attack too
rules:
  2026-04: ["701.26b", "506.4b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Aurelia%2C%20the%20Warleader
notes: From the ruling of 2013-01-24 on Aurelia, the Warleader.
players:
  - name: Alex
    battlefield: ['Aurelia, the Warleader', {card: Grizzly Bears, tapped: true}, Hill Giant]
  - name: Bianca
steps:
  - {attack: {'Aurelia, the Warleader': Bianca, Hill Giant: Bianca}, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {tapped: false}, Hill Giant: {tapped: false, attacking: true}}}}
