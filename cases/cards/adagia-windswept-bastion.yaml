format: 1
name: "Adagia, Windswept Bastion"
types: [Land]
subtypes: [Planet]
keywords: [Station]
text: |-
  This land enters tapped.
  {T}: Add {W}.
  Station
  12+ | {3}{W}, {T}: Create a token that's a copy of target artifact or enchantment you control, except it's legendary. Activate only as a sorcery.
