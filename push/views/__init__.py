"""What a browser asks for, to install the site and to be told things."""
