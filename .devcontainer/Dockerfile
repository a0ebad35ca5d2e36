# Ubuntu 22.04, as on Gradescope, so that an autograder exported from here needs no rebuild there.
FROM swift:6.3.1-jammy

RUN apt-get update && apt-get install -y --no-install-recommends bash-completion make unzip

COPY Makefile Package.swift /tmp/learn/
COPY Lessons /tmp/learn/Lessons
COPY scripts /tmp/learn/scripts
COPY Sources /tmp/learn/Sources
COPY Templates /tmp/learn/Templates
RUN chmod +x /tmp/learn/scripts/*.sh && make -C /tmp/learn install && rm -rf /tmp/learn /var/lib/apt/lists/*

RUN useradd --create-home --shell /bin/bash learner
USER learner
WORKDIR /home/learner
CMD ["bash"]
