format: 1
name: Love Song of Night and Day
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Saga]
keywords: [Read Ahead]
text: |-
  Read ahead
  I — You and target opponent each draw two cards.
  II — Create a 1/1 white Bird creature token with flying.
  III — Put a +1/+1 counter on each of up to two target creatures.
layout: saga
