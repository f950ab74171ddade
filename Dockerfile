FROM python:3.13-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --system --create-home rummikub \
    && install -d -o rummikub -m 700 /data

USER rummikub
ENV RUMMIKUB_DATABASE=/data/rummikub.db
VOLUME /data
ENTRYPOINT ["/bin/sh", "/src/deploy/supervise.sh"]
