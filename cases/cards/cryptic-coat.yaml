format: 1
name: Cryptic Coat
mana_cost: "{2}{U}"
colors: [blue]
types: [Artifact]
subtypes: [Equipment]
keywords: [Cloak]
text: |-
  When this Equipment enters, cloak the top card of your library, then attach this Equipment to it.
  Equipped creature gets +1/+0 and can't be blocked.
  {1}{U}: Return this Equipment to its owner's hand.
