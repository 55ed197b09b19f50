format: 1
name: The Weatherseed Treaty
mana_cost: "{2}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Saga]
keywords: [Domain, Read Ahead]
text: |-
  Read ahead
  I — Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.
  II — Create a 1/1 green Saproling creature token.
  III — Domain — Target creature you control gets +X/+X and gains trample until end of turn, where X is the number of basic land types among lands you control.
layout: saga
