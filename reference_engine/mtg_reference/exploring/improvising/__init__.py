"""The wider search, for an ability that none of the likeliest games has brought into play."""
