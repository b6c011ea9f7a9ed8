FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

# The pins first, so that a change to the code reuses this layer.
COPY requirements.txt /src/
RUN pip install --requirement /src/requirements.txt

COPY . /src/
RUN pip install --no-deps /src \
    && useradd --uid 10001 --create-home duebot \
    && install --directory --owner duebot --group duebot /data

# The default database is a SQLite file in the working folder, and its backups are beside it.
VOLUME /data
WORKDIR /data
USER duebot
CMD ["duebot", "run"]
