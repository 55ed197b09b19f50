format: 1
id: forebears-blade-stays-without-target
title: Forebear's Blade stays on the battlefield unattached when there is no creature to move to
rules:
  2026-04: ["603.3d", "704.5n"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Forebear%27s%20Blade
notes: From the ruling of 2018-04-27 on Forebear's Blade.
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Forebear's Blade, attached_to: Grizzly Bears}]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain, Hill Giant]
steps:
  - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Forebear's Blade: {zone: battlefield, attached_to: none}}}}
