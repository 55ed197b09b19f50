format: 1
id: chaos-warp-token-is-not-the-top-card
title: A token that Chaos Warp shuffles into a library is not the card that is revealed
rules:
  2026-04: ["111.6"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Chaos%20Warp
notes: A ruling on Chaos Warp says that a token's owner still shuffles and reveals. The token is no card, so it can't be the top card.
players:
  - {name: Alex, hand: [Chaos Warp], battlefield: [3 Mountain]}
  - {name: Bianca, battlefield: [{token: Soldier, power: 1, toughness: 1}], library: [Grizzly Bears]}
steps:
  - {cast: Chaos Warp, by: Alex, targets: [{token: Soldier}]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Bianca}}, players: {Bianca: {shuffled: true}}}}
